version: 1
library: SDL2
headers: [SDL.h]
packages: [sdl2]

# It turns SIGTERM into an SDL_QUIT event.
calls:
  - {names: [SDL_Init, SDL_InitSubSystem], does: [hook], handle: none}
  - {names: [SDL_CreateWindow], does: [gui], handle: none}
