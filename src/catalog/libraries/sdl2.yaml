version: 1
library: SDL2
headers: [SDL.h]
packages: [sdl2]

# It turns SIGTERM into an SDL_QUIT event, unless it is asked only for timers.
calls:
  - {names: [SDL_Init, SDL_InitSubSystem], when: {argument: arg0, above: 1}, does: [hook],
     handle: none}
  - {names: [SDL_CreateWindow], does: [gui], handle: none}
