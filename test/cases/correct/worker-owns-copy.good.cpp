// case: the member is reset early but the worker holds its own shared_ptr
// std: c++20

#include <cstdio>
#include <memory>
#include <stop_token>
#include <string>
#include <thread>

class Banner {
  std::jthread t_;
  std::shared_ptr<std::string> text_ = std::make_shared<std::string>("hi");
public:
  Banner() { t_ = std::jthread([text = text_](std::stop_token s) { while (!s.stop_requested()) std::puts(text->c_str()); }); }
  ~Banner() { text_.reset(); }
};
