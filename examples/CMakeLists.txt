# A project of its own, as a user's would be. The tests include it too.
cmake_minimum_required(VERSION 3.20)
project(reminders LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_package(SQLite3 REQUIRED)
find_package(Threads REQUIRED)

foreach(form faulty mended)
  add_executable(reminders-${form} ${form}/reminders.cpp)
  target_link_libraries(reminders-${form} PRIVATE SQLite::SQLite3 Threads::Threads rt)
endforeach()
