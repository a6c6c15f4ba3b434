#pragma once

#include <systemd/sd-bus.h>

#include "emberscope/base/handle.hpp"

/// Takes a name on the session bus, and answers calls to `path` until the bus has gone.
inline int run_service(const char* name, const char* path, sd_bus_message_handler_t answer,
                       char** arguments) {
  sd_bus* bus = nullptr;
  if (sd_bus_open_user(&bus) < 0) return 1;
  const emberscope::Handle<sd_bus, sd_bus_unref> owner{bus};
  sd_bus_add_object(bus, nullptr, path, answer, arguments);
  for (int status = sd_bus_request_name(bus, name, 0); status >= 0;
       status = sd_bus_process(bus, nullptr)) {
    if (status == 0) sd_bus_wait(bus, UINT64_MAX);
  }
  return 0;
}
