#pragma once

#include "emberscope/engine/planning/plan.hpp"
#include "emberscope/files/disk/disk.hpp"

namespace emberscope {

/// Where a track's edited plan is kept in `folder`. It goes by the file's name and its length, so
/// the plan is still found when the music has been moved, or its tags changed.
Path plan_file_of(const Path& folder, const Path& track, const SongMap& song);

/// Each throws an Error that names the file and the line. A file that is not there gives null.
KeptPlan parse_plan(std::string_view text, const Path& file);
KeptPlan read_plan(const Path& file);

/// A null plan deletes the file.
void store_plan(const Path& file, const KeptPlan& plan);

}  // namespace emberscope
