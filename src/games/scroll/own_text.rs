//! Playing on the player's own text, from a file or the clipboard.

use super::{ScrollTale, MENU};
use crate::{
    launch::{Around, Content, Place},
    rules::{reading, registry, scroll::Setup},
    scene::{dialog::Dialog, Actions, Context, Kind, Next, Scene},
    ui::{button::Button, input::Input, locale::tr, painter::Ui, sheets::Common, text::Style},
};

pub struct ScrollOwnText;

/// Starts a scroll on a text that was pasted or dropped. Any other input is passed on.
pub fn open<A>(input: &Input, context: &mut Context) -> Next<A> {
    let (name, bytes) = match input {
        Input::Pasted(text) => ("", text.as_bytes()),
        Input::File { name, bytes } => (name.as_str(), &bytes[..]),
        _ => return Next::Pass,
    };
    let text = reading::decode(bytes);
    // Here even a level's file is a text, as it is for `gridtales play scroll FILE`.
    if let Ok(Content::Save | Content::Run(_) | Content::Code(_) | Content::Link(_)) =
        text.as_ref().map(|text| Content::of(text, Around::Nothing, &registry::list()))
    {
        return Next::Pass;
    }
    let seed = context.fresh_seed();
    match text.and_then(|text| Setup::own(name, &text, seed)) {
        Ok(setup) => Next::push(ScrollTale::start(setup, context)),
        Err(fault) => {
            let source = if name.is_empty() { tr!(context.lang, "common.clipboard") } else { name.into() };
            Next::push(Dialog::refusal(&source, &fault, context))
        }
    }
}

impl Scene for ScrollOwnText {
    type Action = ();

    fn kind(&self) -> Kind {
        MENU
    }

    fn draw(&self, ui: &mut Ui, actions: &Actions<()>) {
        ui.backdrop("scroll_backdrop");
        let lang = ui.lang;
        ui.page(&tr!(lang, "scroll.own"), &|form| {
            form.banner(220.0, &|ui, rect| ui.picture("study", rect));
            form.styled(&tr!(lang, "scroll.own.note"), Style::BODY.centered());
            form.button(
                Button::new(tr!(lang, "scroll.own.file"), Common::PickFile).icon("icon_import").primary(),
            );
            form.button(Button::new(tr!(lang, "scroll.own.paste"), Common::Paste).icon("icon_paste"));
            form.button(
                actions.link(tr!(lang, "texts.title"), Place::kept_texts()).icon("icon_book").quiet(),
            );
        });
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Next<()> {
        open(input, context)
    }
}
