// case: the join at the end of the thread's own public method waits for nothing
#include <thread>

class Link {
public:
  Link() {
    reader_ = std::thread(run, this);
    reader_.detach(); // expect: missing-wait 'reader_'
  }
  ~Link() { open_ = false; }
  void close() { open_ = false; }
  void pump() {
    while (open_)
      ++frames_;
    reader_.join();
  }

private:
  static void run(Link *self) { self->pump(); }

  std::thread reader_;
  volatile bool open_ = true;
  int frames_ = 0;
};
