version: 1
library: glibmm and libsigc++
headers: [glibmm/main.h, sigc++/sigc++.h]
packages: [glibmm-2.4]
prefixes: ["Glib::", "sigc::"]

resources:
  # A connection stays connected when it is destroyed.
  - name: subscription
    kind: consumer
    recurs: true
    types: ["sigc::connection"]
    tracked-by: ["sigc::trackable"]
    fix: {end: $.disconnect()}
    calls:
      - {names: ["sigc::signal::connect", "sigc::signal0::connect", "sigc::signal1::connect",
                 "sigc::signal2::connect", "sigc::signal3::connect", "sigc::signal4::connect"],
         does: [start], handle: result, source: receiver, callback: arg0}
      - {names: [.disconnect], does: [stop]}
      - {names: ["sigc::signal_base::clear"], does: [stop-attached]}

  - name: event source
    kind: timer
    tracked-by: ["sigc::trackable"]
    fix: {end: $.disconnect()}
    calls:
      - {names: ["Glib::SignalTimeout::connect", "Glib::SignalTimeout::connect_seconds",
                 "Glib::SignalTimeout::connect_once", "Glib::SignalTimeout::connect_seconds_once",
                 "Glib::SignalIdle::connect", "Glib::SignalIdle::connect_once",
                 "Glib::SignalIO::connect", "Glib::SignalChildWatch::connect"],
         does: [start], handle: result, source: "implicit:main loop", callback: arg0}

  - name: main loop
    kind: loop
    types: ["Glib::MainLoop"]
    calls:
      - {names: [.create], does: [belong], handle: result}
      - {names: [.gobj], means: same}
      - {names: [.run], does: [serve]}
      - {names: [.quit], does: [stop]}
      - {names: [.quit], does: [stop-attached], handle: implicit}

calls:
  - {names: ["sigc::mem_fun"], when: {arguments: 2}, means: bind, handle: arg1, passes: arg0}
  - {names: ["sigc::bind"], means: bind}

signal-unsafe: ["Glib::MainLoop::quit"]

wrappers:
  - holds: shared
    types: ["Glib::RefPtr"]
    calls:
      - {names: [".operator->", .get], means: same}
  - holds: function
    types: ["sigc::slot"]
