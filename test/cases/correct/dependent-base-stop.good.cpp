// case: the destructor calls the template base's stop(), which reaches the override that joins
#include <atomic>
#include <thread>

template <class T> class Unit {
public:
  void start() { doStart(); }
  void stop() { doStop(); }

private:
  virtual void doStart() = 0;
  virtual void doStop() = 0;
};

template <class T> class Mixer : public Unit<T> {
public:
  ~Mixer() { Unit<T>::stop(); }

private:
  void doStart() override { feed_ = std::thread(&Mixer::pump, this); }
  void doStop() override {
    quit_ = true;
    if (feed_.joinable()) feed_.join();
  }
  void pump() { while (!quit_) std::this_thread::yield(); }
  std::atomic<bool> quit_{false};
  std::thread feed_;
};

Mixer<int> mixer;
