// case: the local thread stops and joins as it is destroyed, so an exception from draw() reaches main's catch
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
    std::jthread ticker([this](std::stop_token finished) {
      while (!finished.stop_requested())
        tick();
    });
    for (int frame = 0; frame < frames; ++frame)
      draw(frame);
    ticker.request_stop();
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
