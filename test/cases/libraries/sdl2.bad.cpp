// case: a service that only sleeps through SDL has no handler
// pkg: sdl2
// std: c++20
#include <SDL.h>
#include <thread>

int main() { // expect: missing-shutdown-hook main
  std::jthread mixer([](std::stop_token token) {
    while (!token.stop_requested()) SDL_Delay(10);
  });
  for (;;) SDL_Delay(1000);
}
