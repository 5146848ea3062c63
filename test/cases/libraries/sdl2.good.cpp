// case: SDL_Init turns SIGTERM into the event that ends the loop
// pkg: sdl2
// std: c++20
#include <SDL.h>
#include <thread>

int main() {
  SDL_Init(SDL_INIT_EVENTS);
  std::jthread mixer([](std::stop_token token) {
    while (!token.stop_requested()) SDL_Delay(10);
  });
  SDL_Event event;
  while (SDL_WaitEvent(&event) && event.type != SDL_QUIT) {
  }
}
