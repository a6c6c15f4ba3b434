#pragma once

#include "app/command_line/options.hpp"
#include "app/render/scripted_show.hpp"

namespace emberscope {

/// What the options of `render` and `plan` ask for. It adds the files that they name to `inputs`.
ShowScript script_for(const ShowOptions& show, Field field, InputFiles& inputs);

/// Says on standard error if the show has used a plan that was edited.
void tell_of_stored_plan(const ScriptedShow& show);

}  // namespace emberscope
