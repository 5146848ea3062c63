# Debian 12 packages none of these, so no test checks them against their headers.
version: 1
library: Drogon, Crow, Seastar, userver, rclcpp, oat++ and folly

resources:
  - name: server
    kind: server
    destructor: [close]
    calls:
      - {names: ["drogon::HttpAppFramework::run", "crow::Crow::run",
                 "seastar::app_template::run", "userver::components::Run",
                 "userver::utils::DaemonMain"], does: [start, serve, hook], handle: result}
      - {names: ["crow::Crow::run_async"], does: [hook], handle: none}
      - {names: ["drogon::HttpAppFramework::disableSigtermHandling",
                 "crow::Crow::signal_clear"], does: [unhook], handle: none}
      - {names: ["crow::Crow::signal_add"], does: [watch-signal, await-signal], handle: none,
         signal: arg0}

  - name: server
    kind: server
    types: ["oatpp::network::Server"]
    destructor: [close]
    calls:
      - {names: [.run], when: {arguments: 0}, does: [start, serve]}
      - {names: [.run], when: {arguments: 1}, does: [serve, timed]}
      - {names: [.stop], does: [stop]}

  # init handles SIGTERM since rclcpp 13.1; its options are not modelled. A call
  # of shutdown anywhere in the process makes spin return.
  - name: event loop
    kind: loop
    calls:
      - {names: ["rclcpp::init"], does: [hook],
         handle: none}
      - {names: ["rclcpp::spin", "rclcpp::Executor::spin"], does: [serve], handle: none}
      - {names: ["rclcpp::shutdown", "rclcpp::Executor::cancel"], does: [wake],
         handle: everything}
      - {names: ["folly::EventBase::loopForever"], does: [serve]}
      - {names: ["folly::EventBase::terminateLoopSoon"], does: [stop]}

calls:
  - {names: ["folly::AsyncSignalHandler::registerSignalHandler"],
     does: [watch-signal, await-signal], handle: none, signal: arg0}
