#pragma once

#include <memory>
#include <string>
#include <vector>

#include "emberscope/control/lights/led_places.hpp"
#include "emberscope/stages/colour.hpp"

// The parts of a Snapshot that tell of the phones and the lights.

namespace emberscope {

struct NetworkChoice {
  std::string name;
  std::string address;
};

struct PhoneStatus {
  bool on = false;
  std::vector<NetworkChoice> networks;  ///< The one that a phone most likely shares comes first.
  Endpoint place;                       ///< That the code names. Its host is empty until it serves.
  std::shared_ptr<const Picture> code;  ///< The key is in this, and nowhere else in a snapshot.
  std::string problem;
  std::vector<std::string> connected;  ///< Like "iPhone at 192.168.1.23".
};

struct LightStatus {
  RoomLight light;
  std::shared_ptr<const LedLevels> sent;  ///< Lately. May be null.
  std::string problem;
  bool testing = false;
};

struct LightsStatus {
  enum class Search { kNotYet, kUnderWay, kDone };

  std::vector<LightStatus> lights;
  Search search = Search::kNotYet;
  RoomLights found;
};

}  // namespace emberscope
