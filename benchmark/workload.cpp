// A log summariser that leans on the standard library, so that it compiles to megabytes of IR.
#include <algorithm>
#include <deque>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <regex>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <unordered_map>
#include <vector>

struct Request {
  std::string method;
  std::string path;
  int status;
  double seconds;
};

class Report {
public:
  virtual ~Report() = default;
  virtual void add(const Request &request) = 0;
  virtual void print(std::ostream &out) const = 0;
};

class StatusCounts : public Report {
  std::map<int, std::set<std::string>> paths;

public:
  void add(const Request &request) override { paths[request.status].insert(request.path); }
  void print(std::ostream &out) const override {
    for (const auto &[status, seen] : paths)
      out << status << ": " << seen.size() << " paths\n";
  }
};

class Latencies : public Report {
  std::unordered_map<std::string, std::vector<double>> samples;

public:
  void add(const Request &request) override { samples[request.method].push_back(request.seconds); }
  void print(std::ostream &out) const override {
    for (auto [method, times] : samples) {
      std::sort(times.begin(), times.end());
      double mean = std::accumulate(times.begin(), times.end(), 0.0) / times.size();
      out << method << ": mean " << mean << ", median " << times[times.size() / 2] << '\n';
    }
  }
};

class Latest : public Report {
  std::function<bool(const Request &)> wanted;
  std::deque<Request> kept;

public:
  explicit Latest(std::function<bool(const Request &)> wanted) : wanted(std::move(wanted)) {}
  void add(const Request &request) override {
    if (wanted(request))
      kept.push_back(request);
    if (kept.size() > 10)
      kept.pop_front();
  }
  void print(std::ostream &out) const override {
    std::vector<Request> slowest(kept.begin(), kept.end());
    std::sort(slowest.begin(), slowest.end(),
              [](const Request &a, const Request &b) { return a.seconds > b.seconds; });
    for (const Request &request : slowest)
      out << request.path << ' ' << request.seconds << '\n';
  }
};

static Request parse(const std::string &line) {
  static const std::regex shape(R"((GET|PUT|POST) (\S+) (\d{3}) ([0-9.]+))");
  static const std::regex number(R"(/\d+)");
  std::smatch fields;
  if (!std::regex_match(line, fields, shape)) {
    std::ostringstream message;
    message << "not a request: " << line;
    throw std::invalid_argument(message.str());
  }
  return {fields[1], std::regex_replace(fields[2].str(), number, "/N"), std::stoi(fields[3]),
          std::stod(fields[4])};
}

int main() {
  std::list<std::shared_ptr<Report>> reports{
      std::make_shared<StatusCounts>(), std::make_shared<Latencies>(),
      std::make_shared<Latest>([](const Request &request) { return request.status >= 500; })};
  for (std::string line; std::getline(std::cin, line);) {
    try {
      Request request = parse(line);
      for (auto &report : reports)
        report->add(request);
    } catch (const std::exception &error) {
      std::cerr << error.what() << '\n';
    }
  }
  for (const auto &report : reports)
    report->print(std::cout);
}
