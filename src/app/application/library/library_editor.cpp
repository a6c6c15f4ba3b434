#include "app/application/library/library_editor.hpp"

#include "emberscope/base/text.hpp"
#include "emberscope/files/library/library_files.hpp"
#include "emberscope/files/library/rename_scene.hpp"
#include "emberscope/files/library/set_list_file.hpp"

namespace emberscope {
namespace {

std::string news_of(const SavedFile& saved) {
  std::string news = "saved " + saved.file.string();
  if (saved.commented.empty()) return news;
  return news + "; its comments are kept in " + saved.commented.filename().string();
}

}  // namespace

void LibraryEditor::apply(const LibraryEdit& edit) {
  std::visit([this](const auto& asked) { carry_out(asked); }, edit);
}

LibraryStatus LibraryEditor::status() const {
  return {asked_ ? asked_->name : "", deleted_.empty() ? "" : deleted_.back().was.stem().string()};
}

bool LibraryEditor::update() {
  const int before = writing_.pending();
  notices_.warn(writing_.run_completions());
  return writing_.pending() < before;
}

void LibraryEditor::start(std::function<Completion(const Folders&, const Library&)> task) {
  writing_.start(std::bind_front(std::move(task), folders_, engine_.library()));
}

LibraryEditor::Completion LibraryEditor::showing(const Scene& scene, std::string news) {
  return [this, scene, news = std::move(news)] {
    commands_.push(Origin::kUser, ShowScene{std::make_shared<Scene>(scene)});
    notices_.tell(news);
  };
}

void LibraryEditor::carry_out(const SaveScene& edit) {
  const Library& library = engine_.library();
  const std::string& source = engine_.scene().name;
  auto scene = std::make_shared<Scene>(*engine_.snapshot());
  scene->name = file_name_from(edit.title);
  scene->role = Role::kShow;
  if (is_reserved_name(scene->name)) scene->name += "-saved";

  const SceneRef known = library.scene(scene->name);
  const bool is_own = known && library.own_scenes.contains(known->name);
  if (known) scene->name = known->name;
  if (is_own) {
    scene->description = known->description;
    scene->role = known->role;
  } else if (scene->name != source && (source == kRandomName || built_in_library().scene(source))) {
    scene->description = "Your own, made from " + source;
  }
  if (known && !(is_own && known->name == source)) {
    asked_ = scene;
  } else {
    store(scene, is_own);
  }
}

void LibraryEditor::carry_out(AnswerToReplace answer) {
  const SceneRef scene = std::exchange(asked_, nullptr);
  if (scene && answer.yes) store(scene, true);
}

void LibraryEditor::store(const SceneRef& scene, bool may_replace) {
  start([this, scene, may_replace](const Folders& folders, const Library&) -> Completion {
    // The library does not know a file that is very new, or has a fault.
    if (!may_replace && is_present(file_for_name(folders.scenes(), scene->name)))
      return [this, scene] { asked_ = scene; };
    const std::string news = news_of(save_own_scene(folders, *scene));
    return [this, scene, news] {
      commands_.push(Origin::kUser, ShowScene{.scene = scene, .just_saved = true});
      notices_.tell(news);
    };
  });
}

void LibraryEditor::carry_out(const RenameScene& edit) {
  const SceneRenamed names{edit.name, file_name_from(edit.title)};
  if (names.to == names.from) return;
  start([this, names](const Folders& folders, const Library& library) {
    return [this, names, problems = rename_own_scene(folders, library, names)] {
      commands_.push(Origin::kUser, names);
      notices_.warn(problems);
    };
  });
}

void LibraryEditor::carry_out(const DuplicateScene& edit) {
  start([this, edit](const Folders& folders, const Library& library) {
    const Scene copy = duplicate_scene(folders, library, *edit.scene);
    return showing(copy, "the copy is called " + copy.name);
  });
}

void LibraryEditor::carry_out(const DeleteScene& edit) {
  start([this, edit](const Folders& folders, const Library& library) {
    return
        [this, file = delete_own_scene(folders, library, edit.name)] { deleted_.push_back(file); };
  });
}

void LibraryEditor::carry_out(UndoDeletion) {
  if (deleted_.empty()) return;
  start([this, file = deleted_.back()](const Folders&, const Library&) {
    restore(file);
    return [this, file] { std::erase(deleted_, file); };
  });
}

void LibraryEditor::carry_out(const ExportScene& edit) {
  start([this, edit](const Folders& folders, const Library&) {
    return [this, file = export_scene(folders, *edit.scene)] {
      notices_.tell("exported " + file.string());
    };
  });
}

void LibraryEditor::carry_out(const ImportScene& edit) {
  start([this, edit](const Folders& folders, const Library& library) {
    const Scene scene = import_scene(folders, library, edit.file);
    return showing(scene, scene.name + " is among your scenes");
  });
}

void LibraryEditor::carry_out(const SaveSet& edit) {
  start([this, edit](const Folders& folders, const Library& library) {
    const SavedFile saved = save_own_set(folders, library, edit.set);
    return
        [this, saved, list = std::make_shared<const SetList>(read_set_list(saved.file, library))] {
          commands_.push(Origin::kUser, set("director.set", list));
          notices_.tell(news_of(saved));
        };
  });
}

void LibraryEditor::carry_out(const DeleteSet& edit) {
  start([this, edit](const Folders& folders, const Library&) {
    return [this, file = delete_own_set(folders, edit.name)] {
      commands_.push(Origin::kUser, set("director.set", SetListRef{}));
      deleted_.push_back(file);
    };
  });
}

void LibraryEditor::carry_out(const SavePalette& edit) {
  start([this, edit](const Folders& folders, const Library& library) {
    const auto saved =
        std::make_shared<const Palette>(save_own_palette(folders, library, edit.palette));
    return [this, saved] {
      commands_.push(Origin::kUser, set("palette.name", saved));
      notices_.tell("saved the palette " + saved->name);
    };
  });
}

}  // namespace emberscope
