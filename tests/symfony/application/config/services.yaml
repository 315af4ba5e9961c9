services:
    _defaults: { autowire: true, autoconfigure: true }

    App\StepHandler: ~
    App\RowHandler: ~

    app.bus: { alias: messenger.default_bus, public: true }
    app.async: { alias: messenger.transport.async, public: true }
    app.failed: { alias: messenger.transport.failed, public: true }
    app.locks: { alias: lock.default.factory, public: true }
    app.local_locks: { alias: lock.local.factory, public: true }
