// case: only SDL's timer subsystem is started, which installs no signal handler
// pkg: sdl2
#include <SDL.h>
#include <atomic>
#include <chrono>
#include <cstdio>
#include <thread>

class Sampler {
public:
  ~Sampler() {
    done_ = true;
    worker_.join();
    std::puts("stopped");
  }
  void start() { worker_ = std::thread([this] { while (!done_) SDL_Delay(10); }); }

private:
  std::atomic<bool> done_{false};
  std::thread worker_;
};

int main(int, char **) { // expect: missing-shutdown-hook never handles SIGTERM
  SDL_Init(SDL_INIT_TIMER);
  Sampler sampler;
  sampler.start();
  for (;;)
    std::this_thread::sleep_for(std::chrono::seconds(1));
}
