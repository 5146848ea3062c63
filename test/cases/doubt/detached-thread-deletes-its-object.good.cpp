// case: the detached thread owns the job and deletes it as its last act
#include <thread>
class Job {
public:
  void launch() { std::thread([this] { ++n_; delete this; }).detach(); }
private:
  ~Job() = default;
  int n_ = 0;
};
void fire() { (new Job)->launch(); }
