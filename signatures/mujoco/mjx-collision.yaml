title: MJX has no collision function for a pair of shapes in this model
match:
  - output: 'mjGEOM_(?P<first>[A-Z]{3,12})[^,]{0,8}, .{0,12}mjGEOM_(?P<second>[A-Z]{3,12})[^)]{0,8}\) (?:collisions not implemented|has no collision function)'
captures: {first: name, second: name}
explanation: >-
  MJX's JAX backend implements fewer shape pairs than MuJoCo itself, so a model that opens in the viewer can
  fail in `put_model`. It checks every pair that could collide, even if the two never touch.
details:
  - text: Here the pair is {first} and {second}.
fixes:
  - text: Replace colliding cylinders and ellipsoids with capsules or spheres, or use the model's `_mjx.xml` variant if it has one.
  - text: Set `contype="0" conaffinity="0"` on geoms that need no contact.
  - text: On an NVIDIA GPU, a recent MJX with `impl="warp"` supports more pairs.
references:
  - https://github.com/google-deepmind/mujoco/issues/1632
  - https://github.com/google-deepmind/mujoco/issues/2126
  - https://github.com/unitreerobotics/unitree_ros/issues/114
examples:
  match:
    - 'NotImplementedError: (mjtGeom.mjGEOM_CYLINDER, mjtGeom.mjGEOM_MESH) collisions not implemented.'
    - 'NotImplementedError: (mjtGeom.mjGEOM_PLANE, mjtGeom.mjGEOM_CYLINDER) has no collision function'
  near_miss:
    - 'geom.type = mujoco.mjtGeom.mjGEOM_CYLINDER'
