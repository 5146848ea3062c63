#include "janitor.h"

class Shop {
public:
  void start();
  void stop();

private:
  Store carts_;
  Store orders_;
  Janitor janitor_{orders_};
};

void Shop::start() {
  carts_.open();
  janitor_.start(); // expect-project: missing-stop janitor_
}

void Shop::stop() {
  carts_.close();
}
