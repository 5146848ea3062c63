// case: a C library's callback gets the object as user data, and ends the wait for it
#include <search.h>
#include <thread>

class Catalogue {
public:
  Catalogue() : worker_([this] { run(); }) {}
  ~Catalogue() { worker_.join(); }

private:
  void run() {
    while (!found_)
      twalk_r(tree_, [](const void *, VISIT, void *self) { static_cast<Catalogue *>(self)->visit(); }, this);
  }
  void visit() { found_ = true; }

  void *tree_ = nullptr;
  bool found_ = false;
  std::thread worker_;
};
