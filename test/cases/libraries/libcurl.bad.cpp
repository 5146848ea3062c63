// case: one handle is never closed, and another closes under its thread
// pkg: libcurl
#include <atomic>
#include <curl/curl.h>
#include <thread>

struct Client {
  void open() {
    easy_ = curl_easy_init(); // expect: missing-stop easy_
  }
  CURL* easy_ = nullptr;
};

struct Poller {
  void start() {
    easy_ = curl_easy_init();
    thread_ = std::thread([this] {
      while (!done_) curl_easy_perform(easy_);
    });
  }
  void stop() {
    done_ = true;
    curl_easy_cleanup(easy_); // expect: shutdown-order easy_
    thread_.join();
  }
  CURL* easy_ = nullptr;
  std::atomic<bool> done_{false};
  std::thread thread_;
};

// curl_multi_cleanup leaves the easy handles.
struct Downloads {
  void open() {
    multi_ = curl_multi_init();
    easy_ = curl_easy_init(); // expect: missing-stop easy_
    curl_multi_add_handle(multi_, easy_);
  }
  ~Downloads() {
    curl_multi_remove_handle(multi_, easy_);
    curl_multi_cleanup(multi_);
  }
  CURLM* multi_ = nullptr;
  CURL* easy_ = nullptr;
};
