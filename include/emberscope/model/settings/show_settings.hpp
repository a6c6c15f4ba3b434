#pragma once

#include <memory>
#include <string>
#include <vector>

#include "emberscope/base/path.hpp"
#include "emberscope/model/scene/look.hpp"
#include "emberscope/stages/artwork.hpp"
#include "emberscope/stages/stamp.hpp"
#include "emberscope/stages/word_styles.hpp"

namespace emberscope {

struct SetList;

using SetListRef = std::shared_ptr<const SetList>;
using StampRef = std::shared_ptr<const Stamp>;

/// A message to burn into the fire.
struct Words {
  static constexpr std::size_t kLongest = 400;  ///< Bytes.

  std::string text;
  /// The text as drawn, which is too slow for a tick to do. Words without one show nothing.
  StampRef stamp;

  bool operator==(const Words& other) const { return text == other.text; }
};

/// Messages that take turns.
struct MessageList {
  static constexpr std::size_t kLongest = 20;

  std::vector<Words> messages;

  bool operator==(const MessageList&) const = default;
};

struct WordStyle {
  Mode mode;  ///< A WordFinish.
  Mode font;
  Mode colour;

  WordFinish finish() const { return static_cast<WordFinish>(mode.index); }
};

struct Folder {
  Path path;  ///< Empty is `none`.

  bool operator==(const Folder&) const = default;
};

/// Words that stay on the screen.
struct Caption {
  std::string text;
  ArtworkRef lettering;  ///< As for Words: the text as drawn, without which nothing shows.
  float lines = 1;       ///< Its height, in plain ones.

  bool operator==(const Caption& other) const { return text == other.text; }
};

/// Where something lies on the screen.
struct Placing {
  float x = 0;  ///< This and y are its middle: -1 to 1 from edge to edge, with y upward.
  float y = 0;
  float size = 0;  ///< A share of the height.
};

struct LogoSettings {
  ArtworkRef image;
  Placing placing{0.75F, 0.65F, 0.2F};
  float opacity = 1;
  float heat = 0;
  Mode shape;  ///< An ArtworkShape.
};

struct CaptionSettings {
  Caption text;
  Placing placing{0, -0.78F, 0.08F};  ///< The size is that of one line.
  WordStyle style{{static_cast<std::size_t>(WordFinish::kPlain)}};
};

enum class LyricsStyle { kLine, kSingAlong };

struct LyricsSettings {
  bool on = true;
  Mode mode;
  float delay = 0;

  LyricsStyle style() const { return static_cast<LyricsStyle>(mode.index); }
};

enum class PhotoFrame { kLarge, kSmall };

struct PhotoSettings {
  Folder folder;
  float seconds = 10;
  float pause = 2;
  Mode size;

  PhotoFrame frame() const { return static_cast<PhotoFrame>(size.index); }
};

struct MasterSettings {
  float brightness = 1;
  float speed = 1;
  float reaction = 1;
  bool calm = false;
};

struct DirectorSettings {
  bool on = true;
  bool ahead = true;
  float wildness = 0.5F;
  float stay = 10;
  bool favourites = false;
  bool dark = false;
  bool cover = true;
  float rest = 600;
  SetListRef set;  ///< Null is `none`.

  bool operator==(const DirectorSettings&) const = default;
};

/// What a change of scene by hand waits for.
enum class Wait { kNothing, kBeat, kBar };

/// What the director must leave alone.
struct Locks {
  bool flame = false;
  bool warp = false;
  bool wave = false;
  bool mirror = false;
  bool palette = false;
  bool exposure = false;
  bool finish = false;
};

struct MessageSettings {
  Words text;
  StampRef image;
  float repeat = 0;
  bool titles = true;
  bool covers = false;
  WordStyle style;
  MessageList list;
  float every = 60;
};

/// All that can be set of the picture, and of how it follows the music. The engine holds these.
struct ShowSettings {
  Look look;
  float palette_fade = 1.5F;
  float warp_fade = 1.5F;
  float mirror_fade = 0.8F;
  bool finish_on = true;
  Mode change_style;
  Mode change_wait;  ///< A Wait.
  MasterSettings master;
  DirectorSettings director;
  Locks lock;
  bool flash_limit = true;
  bool blackout = false;
  bool paused = false;
  int audio_delay = 0;
  MessageSettings message;
  LogoSettings logo;
  CaptionSettings caption;
  LyricsSettings lyrics;
  PhotoSettings photos;
};

}  // namespace emberscope
