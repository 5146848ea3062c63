// case: a thread that is declared empty, and started only sometimes, is always joined
#include <thread>

void compress();

void publish(bool large) {
  std::thread helper;
  if (large) helper = std::thread(compress);
  helper.join(); // expect: invalid-transition 'helper'
}

void publishCarefully(bool large) {
  std::thread helper;
  if (large) helper = std::thread(compress);
  if (large) helper.join();
}
