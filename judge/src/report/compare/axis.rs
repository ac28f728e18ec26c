//! An axis with round ticks, logarithmic where the values span much.

const MOST_TICKS: f64 = 7.0;

pub struct Axis {
    pub is_log: bool,
    pub ticks: Vec<f64>,
    /// The pixels of the first and the last tick.
    ends: (f64, f64),
}

impl Axis {
    /// It is logarithmic if the largest value is over `log_from` times the least positive one.
    /// Otherwise it starts at zero.
    pub fn new(values: impl Iterator<Item = f64>, log_from: f64, ends: (f64, f64)) -> Axis {
        let positive = values.filter(|value| *value > 0.0).map(|value| value.clamp(1e-30, 1e30));
        let span = positive.map(|value| (value, value)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
        let (least, most) = span.unwrap_or((1.0, 1.0));
        let is_log = most > least * log_from;
        let ticks = if is_log {
            let (first, last) = (least.log10().floor(), most.log10().ceil());
            let step = ((last - first) / MOST_TICKS).ceil();
            let count = ((last - first) / step).ceil() as i32;
            (0..=count).map(|tick| 10f64.powf(first + step * f64::from(tick))).collect()
        } else {
            let decade = 10f64.powf((most / MOST_TICKS).log10().floor());
            let mut steps = [1.0, 2.0, 5.0].into_iter().map(|step| step * decade);
            let step = steps.find(|step| most / step < MOST_TICKS).unwrap_or(10.0 * decade);
            (0..=(most / step).ceil() as i32).map(|tick| step * f64::from(tick)).collect()
        };
        Axis { is_log, ticks, ends }
    }

    /// A value beyond an end, as zero is on a logarithmic axis, lies at that end.
    pub fn place(&self, value: f64) -> f64 {
        let (first, last) = (self.ticks[0], self.ticks[self.ticks.len() - 1]);
        let scaled = |value: f64| if self.is_log { value.ln() } else { value };
        let share =
            (scaled(value.clamp(first, last)) - scaled(first)) / (scaled(last) - scaled(first));
        self.ends.0 + share * (self.ends.1 - self.ends.0)
    }

    pub fn caption(&self, name: &str) -> String {
        format!("{name}{}", if self.is_log { " (log scale)" } else { "" })
    }
}

#[cfg(test)]
mod tests {
    use super::Axis;

    fn axis(values: &[f64]) -> Axis {
        Axis::new(values.iter().copied(), 20.0, (0.0, 100.0))
    }

    #[test]
    fn only_a_wide_span_is_logarithmic() {
        assert_eq!(axis(&[3.0, 47.0]).ticks, [0.0, 10.0, 20.0, 30.0, 40.0, 50.0]);
        let wide = axis(&[0.0, 3.0, 4700.0]);
        assert_eq!(wide.ticks, [1.0, 10.0, 100.0, 1000.0, 10_000.0]);
        assert_eq!([0.0, 100.0].map(|value| wide.place(value).round()), [0.0, 50.0]);
    }

    #[test]
    fn any_values_have_a_place() {
        for values in [&[][..], &[0.0], &[-5.0, 1.0], &[1e-300, f64::MAX], &[7.0, 7.0]] {
            let axis = axis(values);
            assert!((2..=9).contains(&axis.ticks.len()), "{values:?}");
            assert!(values.iter().all(|value| (0.0..=100.0).contains(&axis.place(*value))));
        }
    }
}
