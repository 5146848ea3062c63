// case: both consumers are unsubscribed
// std: c++20
// verdict: clean

#include <functional>
#include <memory>
#include <string>

struct MessageConsumer {
  virtual ~MessageConsumer() = default;
  virtual void subscribe(const std::string &topic, std::function<void(std::string)> handler) = 0;
  virtual void unsubscribe() = 0;
};

class PaymentListener {
public:
  PaymentListener(std::shared_ptr<MessageConsumer> paid, std::shared_ptr<MessageConsumer> refunded)
      : paid_(std::move(paid)), refunded_(std::move(refunded)) {}

  void onModuleInit() {
    paid_->subscribe("paid", [this](std::string) { ++balance_; });
    refunded_->subscribe("refunded", [this](std::string) { --balance_; });
  }

  void onModuleDestroy() {
    paid_->unsubscribe();
    refunded_->unsubscribe();
  }

private:
  std::shared_ptr<MessageConsumer> paid_, refunded_;
  long balance_ = 0;
};
