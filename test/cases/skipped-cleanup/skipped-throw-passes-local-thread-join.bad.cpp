// case: an exception from draw() leaves run() before the join, so the local thread is destroyed joinable and main's catch is never reached
// std: c++20

#include <atomic>
#include <chrono>
#include <cstdio>
#include <stdexcept>
#include <stop_token>
#include <thread>

class SplashScreen {
public:
  void run(int frames) {
    std::atomic<bool> finished{false};
    std::thread ticker([this, &finished] {
      while (!finished)
        tick();
    });
    for (int frame = 0; frame < frames; ++frame)
      draw(frame); // expect: skipped-cleanup 'ticker'
    finished = true;
    ticker.join();
  }

private:
  void tick() {
    ++ticks_;
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  void draw(int frame) {
    if (frame >= images_)
      throw std::runtime_error("no image for this frame");
    shownAt_ = ticks_;
  }

  std::atomic<long> ticks_{0};
  long shownAt_ = 0;
  int images_ = 8;
};

int main() {
  try {
    SplashScreen screen;
    screen.run(12);
  } catch (const std::exception &error) {
    std::fprintf(stderr, "splash: %s\n", error.what());
    return 3;
  }
}
