// C++20 coroutines: the three kinds of await_suspend, an exception, and early destruction.
#include <coroutine>
#include <cstdio>
#include <initializer_list>

struct Task {
  struct promise_type;
  using Handle = std::coroutine_handle<promise_type>;
  struct Return {
    bool await_ready() noexcept { return false; }
    std::coroutine_handle<> await_suspend(Handle done) noexcept { return done.promise().caller; }
    void await_resume() noexcept {}
  };
  struct promise_type {
    int value = 0;
    std::coroutine_handle<> caller = std::noop_coroutine();
    Task get_return_object() { return {Handle::from_promise(*this)}; }
    std::suspend_always initial_suspend() { return {}; }
    Return final_suspend() noexcept { return {}; }
    std::suspend_always yield_value(int next) { return value = next, std::suspend_always(); }
    void return_value(int last) { value = last; }
    void unhandled_exception() { value = -1; }
  };
  Handle handle;
  ~Task() { handle.destroy(); }
  bool await_ready() { return false; }
  Handle await_suspend(std::coroutine_handle<> caller) {
    handle.promise().caller = caller;
    return handle;
  }
  int await_resume() { return handle.promise().value; }
};

struct IfOdd {
  int number;
  bool await_ready() { return false; }
  bool await_suspend(std::coroutine_handle<>) { return number % 2; }
  void await_resume() {}
};
struct Guard {
  ~Guard() { std::puts("~Guard"); }
};

Task square(int number) { co_return number * number; }

Task squares(int count) {
  Guard guard;
  for (int at = 0; at < count; ++at) {
    co_await IfOdd{at};
    co_yield co_await square(at);
  }
  throw count;
}

int main(int one, char **) {
  for (int steps : {3, 20}) {
    Task task = squares(4 * one);
    while (steps-- && !task.handle.done()) {
      task.handle.resume();
      std::printf("%d ", task.handle.promise().value);
    }
  }
}
