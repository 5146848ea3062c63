// case: a queued job shares ownership of its session, so stop() may drop the table before the queue is drained

#include <condition_variable>
#include <cstdio>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <thread>
#include <utility>

class JobQueue {
public:
  void start() { worker_ = std::thread([this] { work(); }); }
  void post(std::function<void()> job) {
    std::lock_guard lock(mutex_);
    pending_.push_back(std::move(job));
    ready_.notify_one();
  }
  void stop() {
    {
      std::lock_guard lock(mutex_);
      closed_ = true;
    }
    ready_.notify_all();
    worker_.join();
  }

private:
  void work() {
    std::unique_lock lock(mutex_);
    for (;;) {
      ready_.wait(lock, [this] { return closed_ || !pending_.empty(); });
      if (pending_.empty())
        return;
      auto job = std::move(pending_.front());
      pending_.pop_front();
      lock.unlock();
      job();
      lock.lock();
    }
  }
  std::mutex mutex_;
  std::condition_variable ready_;
  std::deque<std::function<void()>> pending_;
  bool closed_ = false;
  std::thread worker_;
};

struct Session {
  std::string user;
  void reply(const std::string &text) const { std::printf("%s: %s\n", user.c_str(), text.c_str()); }
};

class ChatServer {
public:
  void start() { jobs_.start(); }
  void onLogin(int id, const std::string &user) { sessions_[id] = std::make_shared<Session>(Session{user}); }
  void onMessage(int id, const std::string &text) {
    std::shared_ptr<Session> session = sessions_.at(id);
    jobs_.post([session, text] { session->reply(text); });
  }
  void stop() {
    sessions_.clear();
    jobs_.stop();
  }

private:
  std::map<int, std::shared_ptr<Session>> sessions_;
  JobQueue jobs_;
};
