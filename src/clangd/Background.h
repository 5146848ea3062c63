// Analyses whole projects at low priority as their files change.

#pragma once

#include "clangd/ProjectVerdict.h"
#include <condition_variable>
#include <set>
#include <thread>

namespace lifecycle {

/// A project is identified by the path of its compilation database.
class Background {
public:
  /// Its methods are called from other threads.
  struct Listener {
    virtual ~Listener() = default;
    virtual void progressed(llvm::StringRef Activity, unsigned Percent) = 0;
    virtual void judged(const std::string &Project, ProjectVerdict Verdict) = 0;
    /// Called when a run ends, whether or not it produced a verdict.
    virtual void rested() = 0;
  };

  explicit Background(Listener &Client) : Client(Client) {}
  /// Waits for the parses that have begun.
  ~Background();

  /// Replaces any earlier request for the same project.
  void request(const std::string &Project, Drafts Unsaved);
  bool isBehind();

private:
  void work();
  void judge(const std::string &Project, Drafts Unsaved);
  bool isOutdated(const std::string &Project);

  Listener &Client;
  std::mutex Guard;
  std::condition_variable Changed;
  std::map<std::string, Drafts> Requested;
  std::chrono::steady_clock::time_point LastRequest;
  /// The projects that have had a verdict.
  std::set<std::string> Known;
  bool IsStopping = false;
  std::thread Worker{[this] { work(); }};
};

} // namespace lifecycle
