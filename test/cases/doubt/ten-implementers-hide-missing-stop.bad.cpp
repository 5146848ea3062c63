// case: stop() lets ten kinds of probe write a summary, none of which ends the loop, and then joins for ever

#include <atomic>
#include <chrono>
#include <cstdio>
#include <memory>
#include <thread>
#include <utility>
#include <vector>

struct AgentState {
  std::atomic<bool> stopping{false};
  std::atomic<long> rounds{0};
};

struct Probe {
  virtual ~Probe() = default;
  virtual void summarize(AgentState &state) = 0;
};

static void print(const char *name, const AgentState &state) { std::printf("%s: %ld\n", name, state.rounds.load()); }

struct CpuProbe : Probe { void summarize(AgentState &state) override { print("cpu", state); } };
struct MemoryProbe : Probe { void summarize(AgentState &state) override { print("memory", state); } };
struct DiskProbe : Probe { void summarize(AgentState &state) override { print("disk", state); } };
struct SwapProbe : Probe { void summarize(AgentState &state) override { print("swap", state); } };
struct LoadProbe : Probe { void summarize(AgentState &state) override { print("load", state); } };
struct InodeProbe : Probe { void summarize(AgentState &state) override { print("inodes", state); } };
struct UptimeProbe : Probe { void summarize(AgentState &state) override { print("uptime", state); } };
struct NetworkProbe : Probe { void summarize(AgentState &state) override { print("network", state); } };
struct ThermalProbe : Probe { void summarize(AgentState &state) override { print("thermal", state); } };
struct EntropyProbe : Probe { void summarize(AgentState &state) override { print("entropy", state); } };

class HostAgent {
public:
  explicit HostAgent(std::vector<std::unique_ptr<Probe>> probes) : probes_(std::move(probes)) {}

  void start() {
    worker_ = std::thread([this] {
      while (!state_.stopping) {
        ++state_.rounds;
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
      }
    });
  }

  void stop() {
    for (const auto &probe : probes_)
      probe->summarize(state_);
    worker_.join(); // expect: shutdown-hang worker_
  }

private:
  std::vector<std::unique_ptr<Probe>> probes_;
  AgentState state_;
  std::thread worker_;
};
