// case: the panel is the connection's context object, so the connection ends with it
// pkg: Qt6Core

#include <QObject>
#include <QString>
#include <memory>
#include <vector>

class LayoutPanel : public QObject {
public:
  explicit LayoutPanel(QObject *project) {
    connect(project, &QObject::objectNameChanged, this, [this](const QString &name) { retitle(name); });
  }
  QString title() const { return title_; }

private:
  void retitle(const QString &name) {
    title_ = name + QStringLiteral(" - layout");
    ++revision_;
  }

  QString title_;
  int revision_ = 0;
};

class Workspace {
public:
  void openPanel() { panels_.push_back(std::make_unique<LayoutPanel>(&project_)); }
  void closeProject() {
    panels_.clear();
    project_.setObjectName(QStringLiteral("untitled"));
  }

private:
  QObject project_;
  std::vector<std::unique_ptr<LayoutPanel>> panels_;
};

int main() {
  Workspace workspace;
  workspace.openPanel();
  workspace.closeProject();
}
