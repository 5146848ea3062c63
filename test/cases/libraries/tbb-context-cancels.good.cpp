// case: the group's context is cancelled
// pkg: tbb
#include <oneapi/tbb/task_group.h>
class Search {
public:
  void start() { group_.run([this] { while (!tbb::is_current_task_group_canceling()) ++turns_; }); }
  void stop() { context_.cancel_group_execution(); group_.wait(); }
  ~Search() { stop(); }
private:
  long turns_ = 0;
  tbb::task_group_context context_;
  tbb::task_group group_{context_};
};
