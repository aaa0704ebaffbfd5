//! Enums with niches, trait objects, closures, drops during unwinding, atomics and wide integers.
#![no_std]
use core::sync::atomic::{AtomicUsize, Ordering};

pub enum Token<'a> {
    Number(u128),
    Word(&'a [u8]),
    Scale { factor: f32 },
    End,
}

pub trait Sink {
    fn accept(&mut self, token: Token) -> Result<(), u8>;
}

pub struct Total(pub u128);

impl Sink for Total {
    fn accept(&mut self, token: Token) -> Result<(), u8> {
        match token {
            Token::Number(number) => self.0 = self.0.checked_add(number).ok_or(1)?,
            Token::Scale { factor } => self.0 = (self.0 as f32 * factor) as u128,
            Token::Word([first, ..]) => return Err(*first),
            Token::Word([]) | Token::End => {}
        }
        Ok(())
    }
}

static FINISHED: AtomicUsize = AtomicUsize::new(0);

struct Guard;

impl Drop for Guard {
    fn drop(&mut self) {
        FINISHED.fetch_add(1, Ordering::AcqRel);
    }
}

#[inline(never)]
pub fn feed(text: &[u8], sink: &mut dyn Sink) -> Result<(), u8> {
    let _guard = Guard;
    let classify = |at: usize| match text[at] {
        digit @ b'0'..=b'9' => Token::Number((digit - b'0') as u128),
        b'%' => Token::Scale { factor: 0.01 },
        _ => Token::Word(text),
    };
    for at in 0..text.len() {
        sink.accept(classify(at))?;
    }
    sink.accept(Token::End)
}

pub fn total(text: &[u8]) -> Option<u128> {
    let mut total = Total(0);
    feed(text, &mut total).ok().map(|()| total.0)
}
