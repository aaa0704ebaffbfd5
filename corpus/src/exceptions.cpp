// Throwing, catching, rethrowing, and the clean-ups that run on the way.
void log(const char *message) noexcept;
int read_byte(int handle);

struct Error {
  int code;
  virtual ~Error() {}
};

struct Timeout : Error {
  explicit Timeout(int seconds) { code = seconds; }
};

class Lock {
  int &depth;

public:
  explicit Lock(int &depth) : depth(depth) { ++depth; }
  ~Lock() {
    if (--depth == 0)
      log("unlocked");
  }
};

int read_locked(int handle, int &depth) {
  Lock lock(depth);
  int byte = read_byte(handle);
  if (byte < 0)
    throw Timeout(-byte);
  return byte;
}

int retry(int handle, int attempts) {
  int depth = 0;
  while (attempts--) {
    try {
      Lock outer(depth);
      return read_locked(handle, depth);
    } catch (const Timeout &timeout) {
      attempts -= timeout.code;
    } catch (int code) {
      return code;
    } catch (...) {
      log("giving up");
      throw;
    }
  }
  return -1;
}

int must_read(int handle) noexcept { return read_byte(handle); }
