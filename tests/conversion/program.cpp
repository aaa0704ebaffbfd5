// Exceptions, virtual calls, vectors, variable arguments and thread-local storage.
#include <algorithm>
#include <cmath>
#include <cstdarg>
#include <cstdio>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

struct Shape {
  virtual ~Shape() { std::puts("~Shape"); }
  virtual double area() const = 0;
};
struct Square : Shape {
  explicit Square(double side) : side(side) {
    if (side < 0) throw std::invalid_argument("negative side " + std::to_string(side));
  }
  ~Square() override { std::puts("~Square"); }
  double area() const override { return side * side; }
  double side;
};
struct Disc : Shape {
  ~Disc() override { std::puts("~Disc"); }
  double area() const override { return 3.25; }
};
struct Wide {
  long parts[5];
  static constexpr int count = 5;
};

thread_local int calls;
static struct Greeter {
  Greeter() { std::puts("start"); }
} greeter;

__attribute__((noinline)) int total(int count, ...) {
  va_list list;
  va_start(list, count);
  int sum = ++calls;
  while (count--) sum += va_arg(list, int);
  va_end(list);
  return sum;
}

__attribute__((noinline)) Wide doubled(Wide wide) {
  for (long &part : wide.parts) part *= 2;
  return wide;
}

__attribute__((noinline)) int order(int a, int b) { return (a > b) - (a < b); }

static inline int larger(int a, int b) {
  using namespace std;
  return max(a, b);
}

__attribute__((noinline)) int classify(double x) {
  using std::isnan;
  return isnan(x) + 2 * std::isinf(x) + 4 * std::isnormal(x);
}

int main(int count, char **) {
  std::vector<std::unique_ptr<Shape>> shapes;
  shapes.push_back(std::make_unique<Disc>());
  for (double side : {1.5, -2.0}) {
    try {
      shapes.push_back(std::make_unique<Square>(side * count));
    } catch (const std::exception &error) {
      std::puts(error.what());
    }
  }
  for (const auto &shape : shapes) std::printf("%g\n", shape->area());

  std::vector<int> numbers(100 * count);
  for (size_t at = 0; at < numbers.size(); ++at) numbers[at] = (at * 37 + 5) % 101;
  std::sort(numbers.begin(), numbers.end());
  int sum = 0;
  for (int number : numbers) sum += number * 3 + 1;
  std::printf("%d %d %d\n", sum, total(2, count, 40), order(count, larger(count, 2)));
  std::printf("%ld\n", doubled({{1, 2, 3, 4, count}}).parts[Wide::count - 1]);
  for (double x : {0.0, -1.0, 1e-310, -HUGE_VAL, std::nan("")}) std::printf("%d", classify(x * count));
  std::puts("");
}
