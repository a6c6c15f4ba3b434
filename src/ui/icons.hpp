#pragma once

#include <imgui.h>

namespace emberscope {

/// Each is its letter in the font Material Icons.
enum class Icon : ImWchar {
  kBlank = 0,
  kAdd = 0xE145,
  kBan = 0xE14B,
  kCalm = 0xEB4C,
  kCamera = 0xE412,
  kClose = 0xE5CD,
  kDelete = 0xE872,
  kDice = 0xEB40,
  kDown = 0xE5CF,
  kFlame = 0xE80E,
  kFolder = 0xE2C8,
  kFullScreen = 0xE5D0,
  kHelp = 0xE8FD,
  kHold = 0xF10D,
  kImage = 0xE3F4,
  kLab = 0xEA4B,
  kLeft = 0xE5CB,
  kListen = 0xE1B8,
  kMuted = 0xE04F,
  kNextTrack = 0xE044,
  kNote = 0xE405,
  kPalette = 0xE40A,
  kPanels = 0xE429,
  kParty = 0xEA65,
  kPause = 0xE034,
  kPlay = 0xE037,
  kPreviousTrack = 0xE045,
  kQuit = 0xE8AC,
  kRecord = 0xE061,
  kRepeat = 0xE040,
  kReset = 0xE042,
  kRight = 0xE5CC,
  kScenes = 0xE3B6,
  kSetup = 0xE8B8,
  kShuffle = 0xE043,
  kStar = 0xE838,
  kStarOutline = 0xE83A,
  kTimer = 0xE425,
  kUndo = 0xE166,
  kVolume = 0xE050,
  kWindowed = 0xE5D1,
};

}  // namespace emberscope
