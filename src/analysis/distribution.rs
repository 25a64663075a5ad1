//! Holds the probability of each possible score, and adds such distributions together.

use std::{collections::VecDeque, sync::LazyLock};

use parking_lot::Mutex;
use realfft::RealFftPlanner;

use crate::error::{Error, Result};

/// The chance of each score, from the lowest that the rules allow to the highest. Because the ends
/// come from the rules, a result that is already settled has a chance of exactly 0 or 1.
#[derive(Clone, Debug)]
pub(super) struct Distribution {
    lowest: usize,
    /// The chance of `lowest`, of `lowest + 1`, and so on.
    chances: Vec<f64>,
}

impl Distribution {
    /// Scales the weights so that they add up to one.
    pub(super) fn new(lowest: usize, mut weights: Vec<f64>) -> Self {
        let total: f64 = weights.iter().sum();
        weights.iter_mut().for_each(|weight| *weight /= total);
        Self { lowest, chances: weights }
    }

    pub(super) fn certain(score: usize) -> Self {
        Self::new(score, vec![1.0])
    }

    /// Adds a fixed number of pins, such as a handicap, to every score.
    pub(super) fn plus(self, pins: usize) -> Self {
        Self { lowest: self.lowest + pins, ..self }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (usize, f64)> {
        (self.lowest..).zip(self.chances.iter().copied())
    }

    /// The expected value of a function of the score. Dividing by the sum of the chances cancels
    /// their rounding, so a function that is always 1 gives exactly 1.
    pub(super) fn mean_of(&self, value: impl Fn(usize) -> f64) -> f64 {
        self.iter().map(|(score, chance)| chance * value(score)).sum::<f64>()
            / self.chances.iter().sum::<f64>()
    }

    /// Returns a function that gives the chance of scoring less than its argument. That chance is
    /// exactly 0 or 1 outside the range of possible scores.
    pub(super) fn chance_below(&self) -> impl Fn(usize) -> f64 + use<> {
        let lowest = self.lowest;
        let mut cumulative = vec![0.0];
        for chance in &self.chances {
            cumulative.push(cumulative[cumulative.len() - 1] + chance);
        }
        let last = cumulative.len() - 1;
        move |score| cumulative[score.saturating_sub(lowest).min(last)] / cumulative[last]
    }

    /// The distribution of the sum of independent scores.
    pub(super) fn sum(parts: impl IntoIterator<Item = Self>) -> Result<Self> {
        // Adding them in pairs, and then the pairs in pairs, keeps most of the Fourier transforms
        // short.
        let mut parts = VecDeque::from_iter(parts);
        while let Some(one) = parts.pop_front() {
            let Some(other) = parts.pop_front() else { return Ok(one) };
            parts.push_back(one.convolve(other).map_err(Error::internal)?);
        }
        Ok(Self::certain(0))
    }

    /// The distribution of the sum of two independent scores, computed by Fourier transform.
    fn convolve(self, other: Self) -> Result<Self, realfft::FftError> {
        static PLANNER: LazyLock<Mutex<RealFftPlanner<f64>>> = LazyLock::new(Mutex::default);
        match (self.chances.len(), other.chances.len()) {
            (1, _) => return Ok(other.plus(self.lowest)),
            (_, 1) => return Ok(self.plus(other.lowest)),
            _ => {}
        }
        let length = self.chances.len() + other.chances.len() - 1;
        let size = length.next_power_of_two();
        let forward = PLANNER.lock().plan_fft_forward(size);
        let inverse = PLANNER.lock().plan_fft_inverse(size);
        let spectrum = |mut chances: Vec<f64>| {
            chances.resize(size, 0.0);
            let mut spectrum = forward.make_output_vec();
            forward.process(&mut chances, &mut spectrum).map(|()| spectrum)
        };
        let mut product = spectrum(self.chances)?;
        product.iter_mut().zip(spectrum(other.chances)?).for_each(|(one, other)| *one *= other);
        let mut weights = inverse.make_output_vec();
        inverse.process(&mut product, &mut weights)?;
        weights.truncate(length);
        // Rounding can leave the least likely scores with a slightly negative weight.
        weights.iter_mut().for_each(|weight| *weight = weight.max(0.0));
        Ok(Self::new(self.lowest + other.lowest, weights))
    }
}
