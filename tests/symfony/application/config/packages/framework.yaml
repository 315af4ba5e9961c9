framework:
    secret: test
    lock:
        default: '%env(RQ_DSN)%'
        local: 'flock://%kernel.cache_dir%'
    messenger:
        failure_transport: failed
        transports:
            async:
                dsn: '%env(RQ_DSN)%'
                options: { lease: 1, max_crashes: 2 }
                retry_strategy: { max_retries: 2, delay: 100, multiplier: 1 }
            waiting:
                dsn: '%env(RQ_DSN)%?queue=async&wait=600'
            failed: '%env(RQ_DSN)%'
        routing:
            App\Step: async
            App\Row: async
