#version 440

layout(location = 0) in vec3 disc;
layout(location = 1) in vec4 fragmentTint;

layout(location = 0) out vec4 color;

void main()
{
    color = fragmentTint * clamp(disc.z - length(disc.xy), 0.0, 1.0);
}
