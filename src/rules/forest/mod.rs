//! Little Red Riding Hood Adventures: a chase in real time.
