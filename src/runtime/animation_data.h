#pragma once

#include "epicycle/runtime.h"
#include "format/project_reader.h"
#include "motion/scene.h"
#include "runtime/look_reader.h"

namespace epicycle::runtime {

/// One animation. It is held by a pointer that shares the ownership of its whole project.
struct Animation::Data {
    struct Project;

    static LoadResult resultOf(const epicycle::LoadResult& loaded, std::string_view name);

    const Project* project = nullptr;
    SharedScene scene;
    std::vector<Marker> events;
};

struct Animation::Data::Project {
    std::vector<Data> animations;
    std::vector<bool> hidden;
    LookReader looks;
};

} // namespace epicycle::runtime
