use super::*;
use crate::rules::ninja::{Search, MAX_STATES};

#[test]
fn pars_are_the_true_minimum() {
    for stage in &STAGES {
        assert_eq!(Search::new(&stage.level(), MAX_STATES).finish().par(), stage.par, "{}", stage.number);
    }
}
