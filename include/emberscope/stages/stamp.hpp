#pragma once

#include <memory>
#include <optional>
#include <string>

#include "emberscope/stages/artwork.hpp"
#include "emberscope/stages/coat.hpp"
#include "emberscope/stages/field.hpp"

namespace emberscope {

/// Words or a logo, as heat.
struct Stamp {
  std::string name;  ///< The words, or the picture's path.
  Field heat;
  Field cover;    ///< How much of the fire behind is hidden: the shape, and a margin around it.
  float height;   ///< The most of the screen's height that it takes.
  float seconds;  ///< How long it takes to read.
  /// Words in their own colours, with the same middle and scale. Null for a picture.
  std::shared_ptr<const Artwork> lettering;
  bool is_of_fire = true;  ///< It shows as heat, in the scene's colours, wherever that can be seen.
  bool smoulders = true;   ///< Otherwise it gives off flames only as it goes.
};

constexpr int kOutlineMargin = 8;
/// The shape grown all round, in a field that is kOutlineMargin larger on each side.
Field outline_of(const Field& shape);

/// Brings `shape` up to full heat, and gives it its cover.
Stamp make_stamp(std::string name, const Field& shape, float height, float seconds);

/// A stamp on its way through the fire: it fades in, holds, and is left to burn away.
class MessageBurner {
 public:
  /// Null takes away what is showing.
  void start(std::shared_ptr<const Stamp> stamp);
  /// Where it would be with nothing else on the screen.
  Rect usual_place(Size field) const;
  /// It lies within the field. This comes before any of the rest.
  void place(const Rect& rect);
  /// From 0 to 1.
  float presence() const;
  /// Null, if none is showing.
  const std::shared_ptr<const Stamp>& stamp() const { return stamp_; }

  /// Once a tick: lets the stamp give off flames.
  void heat(Field& field);
  /// Sets the stamp clear of its own flames, for display.
  void overlay(Field& shown) const;
  /// Round dark words the ground is bared, and round light ones it is shaded.
  void overlay(CoatPlanes& coat, bool dark_words) const;

 private:
  Rect rect_;
  std::shared_ptr<const Stamp> stamp_;
  std::optional<Field> heat_;
  std::optional<Field> cover_;
  float age_ = 0;
};

}  // namespace emberscope
