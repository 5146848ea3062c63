#include "janitor.h"

class Shop {
public:
  void start();
  void stop();

private:
  Store carts_;
  Janitor janitor_{carts_};
};

void Shop::start() {
  carts_.open();
  janitor_.start();
}

void Shop::stop() {
  carts_.close(); // expect-project: shutdown-order carts_
  janitor_.stop();
}
