version: 1
library: GTK and gtkmm
headers: [gtk/gtk.h, gtkmm/application.h, gtkmm/main.h]
packages: [gtkmm-3.0]

resources:
  - name: main loop
    kind: loop
    calls:
      - {names: [gtk_main, "Gtk::Main::run", "Gtk::Application::run"], does: [serve, gui],
         handle: implicit}
      - {names: [gtk_main_quit, "Gtk::Main::quit"], does: [stop, stop-attached], handle: implicit}

calls:
  - {names: [gtk_init, gtk_init_check, gtk_init_with_args, gtk_application_new,
             "Gtk::Application::create", "Gtk::Main::constructor"], does: [gui], handle: none}
