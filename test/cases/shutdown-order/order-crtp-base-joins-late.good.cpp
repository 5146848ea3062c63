// case: the derived destructor stops the thread

#include <atomic>
#include <thread>
#include <vector>

template <class D> class Active {
public:
  void start() { pump_ = std::thread([this] { while (go_) static_cast<D *>(this)->tick(); }); }
  void stop() { go_ = false; if (pump_.joinable()) pump_.join(); }
protected:
  ~Active() { stop(); }
private:
  std::atomic<bool> go_{true};
  std::thread pump_;
};
class Barometer : public Active<Barometer> {
public:
  Barometer() { start(); }
  ~Barometer() { stop(); }
  void tick() { samples_.assign(8, 1013.0); }
private:
  std::vector<double> samples_;
};
