//! A log summariser that leans on the standard library, so that it compiles to megabytes of IR.
use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};
use std::error::Error;
use std::fmt;
use std::io::{self, BufRead};
use std::str::FromStr;

#[derive(Clone, Debug)]
struct Request {
    method: String,
    path: String,
    status: u16,
    seconds: f64,
}

impl FromStr for Request {
    type Err = Box<dyn Error>;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [method, path, status, seconds] => Ok(Request {
                method: method.to_uppercase(),
                path: path.replace(char::is_numeric, "N"),
                status: status.parse()?,
                seconds: seconds.parse()?,
            }),
            _ => Err(format!("not a request: {line}").into()),
        }
    }
}

trait Report: fmt::Display {
    fn add(&mut self, request: &Request);
}

#[derive(Default)]
struct StatusCounts(BTreeMap<u16, BTreeSet<String>>);

impl Report for StatusCounts {
    fn add(&mut self, request: &Request) {
        let paths = self.0.entry(request.status).or_default();
        paths.insert(request.path.clone());
    }
}

impl fmt::Display for StatusCounts {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (status, paths) in &self.0 {
            writeln!(out, "{status}: {} paths", paths.len())?;
        }
        Ok(())
    }
}

#[derive(Default)]
struct Latencies(HashMap<String, VecDeque<f64>>);

impl Report for Latencies {
    fn add(&mut self, request: &Request) {
        let times = self.0.entry(request.method.clone()).or_default();
        times.push_back(request.seconds);
        if times.len() > 1000 {
            times.pop_front();
        }
    }
}

impl fmt::Display for Latencies {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (method, times) in &self.0 {
            let mut sorted: Vec<f64> = times.iter().copied().collect();
            sorted.sort_by(f64::total_cmp);
            let mean = sorted.iter().sum::<f64>() / sorted.len() as f64;
            let median = sorted[sorted.len() / 2];
            writeln!(out, "{method}: mean {mean:.3}, median {median:.3}")?;
        }
        Ok(())
    }
}

fn main() -> io::Result<()> {
    let mut reports: Vec<Box<dyn Report>> =
        vec![Box::<StatusCounts>::default(), Box::<Latencies>::default()];
    for line in io::stdin().lock().lines() {
        match line?.parse::<Request>() {
            Ok(request) => reports.iter_mut().for_each(|report| report.add(&request)),
            Err(error) => eprintln!("{error}"),
        }
    }
    reports.iter().for_each(|report| print!("{report}"));
    Ok(())
}
