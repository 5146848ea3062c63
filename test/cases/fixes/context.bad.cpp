// case: a lambda on a sender that is only lent gets its object as the context
// pkg: Qt6Core
#include <QObject>

class Badge : public QObject {
public:
  explicit Badge(QObject *inbox) {
    connect(inbox, &QObject::objectNameChanged, [this] { ++changes_; }); // expect: dangling-callback 'Badge' //-
//+    connect(inbox, &QObject::objectNameChanged, this, [this] { ++changes_; });
  }

private:
  int changes_ = 0;
};
