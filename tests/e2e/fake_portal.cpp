// The desktop's portal: in each file dialog of fake_portal URL, that is chosen at once.

#include "fake_service.hpp"

int main(int /*count*/, char** arguments) {
  const auto answer = [](sd_bus_message* call, void* data, sd_bus_error*) {
    const char* request = "/org/freedesktop/portal/desktop/request/1";
    if (sd_bus_message_has_signature(call, "ssa{sv}") <= 0) return 0;
    sd_bus_reply_method_return(call, "o", request);
    return sd_bus_emit_signal(sd_bus_message_get_bus(call), request,
                              "org.freedesktop.portal.Request", "Response", "ua{sv}", 0, 1, "uris",
                              "as", 1, static_cast<char**>(data)[1]);
  };
  return run_service("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop", answer,
                     arguments);
}
