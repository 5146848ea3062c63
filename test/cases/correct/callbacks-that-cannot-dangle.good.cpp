// case: each callback shares its object, has a context, or is kept by something that ends first
// pkg: Qt6Core
#include <QObject>
#include <asio.hpp>
#include <memory>
#include <vector>

class WithContext : public QObject {
public:
  explicit WithContext(QObject *source) {
    connect(source, &QObject::objectNameChanged, this, [this] { ++changes_; });
  }

private:
  int changes_ = 0;
};

class OwnsItsSource : public QObject {
public:
  OwnsItsSource() : source_(new QObject(this)) {
    connect(source_, &QObject::objectNameChanged, [this] { ++changes_; });
    connect(&member_, &QObject::objectNameChanged, [this] { ++changes_; });
    connect(this, &QObject::objectNameChanged, [this] { ++changes_; });
  }

private:
  QObject *source_;
  QObject member_;
  int changes_ = 0;
};

class AdoptsItsSource : public QObject {
public:
  explicit AdoptsItsSource(QObject *source) {
    source->setParent(this);
    connect(source, &QObject::objectNameChanged, [this] { ++changes_; });
  }

private:
  int changes_ = 0;
};

class ChildOfItsSource : public QObject {
public:
  explicit ChildOfItsSource(QObject *parent) : QObject(parent) {
    connect(parent, &QObject::objectNameChanged, [this] { ++changes_; });
  }

private:
  int changes_ = 0;
};

class Disconnects : public QObject {
public:
  explicit Disconnects(QObject *source) {
    connection_ = connect(source, &QObject::objectNameChanged, [this] { ++changes_; });
  }
  ~Disconnects() override { disconnect(connection_); }

private:
  QMetaObject::Connection connection_;
  int changes_ = 0;
};

class UsesNothing : public QObject {
public:
  explicit UsesNothing(QObject *source) {
    connect(source, &QObject::objectNameChanged, [] { qDebug("renamed"); });
  }
};

class Session : public std::enable_shared_from_this<Session> {
public:
  explicit Session(asio::io_context &io) : idle_(io) {}
  void watch() {
    idle_.async_wait([this, self = shared_from_this()](std::error_code) { ++timeouts_; });
  }

private:
  asio::steady_timer idle_;
  int timeouts_ = 0;
};

class Server {
public:
  void accept() {
    sessions_.push_back(std::make_shared<Session>(io_));
    sessions_.back()->watch();
    sweep_.async_wait([this](std::error_code) { sessions_.clear(); });
  }

private:
  asio::io_context io_;
  asio::steady_timer sweep_{io_};
  std::vector<std::shared_ptr<Session>> sessions_;
};
