// case: a promise is the stop signal

#include <chrono>
#include <cstdio>
#include <future>
#include <thread>

class Keepalive {
  std::promise<void> bye_;
  std::thread t_;
public:
  Keepalive() : t_([f = bye_.get_future()] {
    while (f.wait_for(std::chrono::seconds(9)) == std::future_status::timeout) std::puts("ping");
  }) {}
  ~Keepalive() { bye_.set_value(); t_.join(); }
};
